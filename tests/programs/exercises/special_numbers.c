#include<stdio.h>

int prime(int n);
int armstrong(int n);
int divsum(int n);
int reverse(int n);

int main()
{
	int i,j,count,s;

	printf("Primes below 80:\n");
	count=0;
	for(i=1;i<80;i++)
	{
		if(prime(i)==1)
		{
			printf("%d ",i);
			count++;
		}
	}
	printf("\nThere are %d of them\n",count);

	printf("Armstrong numbers:\n");
	for(i=10;i<10000;i++)
		if(armstrong(i))
			printf("%d ",i);
	printf("\n");

	for(i=2;i<=1300;i++)
	{
		s=divsum(i);
		if(s==i)
			printf("%d is perfect\n",i);
		else if(s>i&&divsum(s)==i)
			printf("%d and %d are amicable\n",i,s);
	}

	printf("Primes that are also prime backwards:\n");
	for(i=10;i<200;i++)
	{
		j=reverse(i);
		if(i<=j&&prime(i)&&prime(j))
			printf("%d/%d ",i,j);
	}
	printf("\n");
	return 0;
}

int prime(int n)
{
	int i;
	if(n<2)
		return 0;
	for(i=2;i*i<=n;i++)
		if(n%i==0)
			return 0;
	return 1;
}

int armstrong(int n)
{
	int temp,d=0,sum=0,p,i;
	for(temp=n;temp>0;temp/=10)
		d++;
	temp=n;
	while(temp!=0)
	{
		p=1;
		for(i=0;i<d;i++)
			p=p*(temp%10);
		sum=sum+p;
		temp=temp/10;
	}
	return sum==n;
}

int divsum(int n)
{
	int i,sum=0;
	for(i=1;i<=n/2;i++)
	{
		if(n%i==0)
			sum+=i;
	}
	return sum;
}

int reverse(int n)
{
	int r=0;
	while(n>0)
	{
		r=r*10+n%10;
		n=n/10;
	}
	return r;
}
