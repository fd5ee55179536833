#include<stdio.h>
#define N 3

void display(int m[N][N])
{
   int i,j;
   for(i=0;i<N;i++)
   {
      for(j=0;j<N;j++)
         printf("%6d",m[i][j]);
      printf("\n");
   }
}

int det(int m[N][N])
{
   int temp1,temp2,temp3;
   temp1=m[0][0]*(m[1][1]*m[2][2]-m[1][2]*m[2][1]);
   temp2=m[0][1]*(m[1][0]*m[2][2]-m[1][2]*m[2][0]);
   temp3=m[0][2]*(m[1][0]*m[2][1]-m[1][1]*m[2][0]);
   return temp1-temp2+temp3;
}

void symmetric(int m[N][N],char name)
{
   int i,j,flag=1;
   for(i=0;i<N;i++)
      for(j=0;j<i;j++)
         if(m[i][j]!=m[j][i])
            flag=0;
   if(flag==1)
      printf("%c is symmetric\n",name);
   else
      printf("%c is not symmetric\n",name);
}

int main()
{
   int a[N][N]={{2,-1,4},{0,3,5},{7,1,-2}};
   int b[N][N]={{1,6,2},{6,4,-3},{2,-3,8}};
   int c[N][N];
   int i,j,k,t,rsum,csum,trace;

   printf("Matrix A\n");
   display(a);
   printf("Matrix B\n");
   display(b);
   symmetric(a,'A');
   symmetric(b,'B');

   /* addition */
   for(i=0;i<N;i++)
      for(j=0;j<N;j++)
         c[i][j]=a[i][j]+b[i][j];
   printf("A+B\n");
   display(c);

   /* multiplication */
   for(i=0;i<N;i++)
   {
      for(j=0;j<N;j++)
      {
         c[i][j]=0;
         for(k=0;k<N;k++)
            c[i][j]+=a[i][k]*b[k][j];
      }
   }
   printf("A*B\n");
   display(c);
   printf("det A=%d det B=%d det AB=%d\n",det(a),det(b),det(c));

   /* transpose */
   for(i=0;i<N;i++)
   {
      for(j=i+1;j<N;j++)
      {
         t=c[i][j];
         c[i][j]=c[j][i];
         c[j][i]=t;
      }
   }
   printf("Transpose of A*B\n");
   display(c);

   trace=0;
   for(i=0;i<N;i++)
   {
      rsum=0;
      csum=0;
      for(j=0;j<N;j++)
      {
         rsum=rsum+c[i][j];
         csum=csum+c[j][i];
      }
      trace=trace+c[i][i];
      printf("row %d sum=%d, column sum=%d\n",i+1,rsum,csum);
   }
   printf("trace=%d\n",trace);
   return 0;
}
